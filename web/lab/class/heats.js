// Who meets whom in a tournament.

const MOST_SEATS = 8;

/** Deals them like cards, so that the best are kept apart. @template T @param {T[]} entrants The best first. */
export function dealHeats(entrants) {
  const count = Math.ceil(entrants.length / MOST_SEATS);
  return Array.from({ length: count }, (_, heat) => entrants.filter((_, index) => index % count === heat));
}

/** Those who go on, with all the winners first. @template T @param {T[][]} heats Each in the order of its result. */
export function qualifiers(heats) {
  const smallest = Math.min(...heats.map((heat) => heat.length));
  const places = Math.max(Math.floor(Math.min(MOST_SEATS / heats.length, smallest / 2)), 1);
  return Array.from({ length: places }, (_, place) => heats.map((heat) => heat[place])).flat();
}
