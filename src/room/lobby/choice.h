// What a room plays: the options of a link, less those that the room itself decides.
#ifndef ROOM_LOBBY_CHOICE_H
#define ROOM_LOBBY_CHOICE_H

#include "play/options/options.h"

// Classic is played as a race.
#define ROOM_MODES "melee feast blockade classic"

// From the link that opens a room. One that names no mode means Melee, or a race if only Classic
// has its options.
OuroError choice_open(Options *options, Span query);

// On an error nothing changes.
OuroError choice_change(Options *options, Span query);

// Turns a twist on if it is off, and else off. Two taps in a row then both count, though the page
// has not yet heard of the first.
OuroError choice_toggle_twist(Options *options, Span name);

// How many may play at once.
int choice_seats(const Options *options);

OuroSetup choice_setup(const Options *options, int players, uint64_t seed);

// The options that the host may change, the mode first. Returns their number.
int choice_menu(const Options *options, int players, OptionRow rows[OPTION_MAX_ROWS]);

#endif
