// Names for modes, options, runs and errors, in the player's language.
#ifndef TERM_UI_LABELS_H
#define TERM_UI_LABELS_H

#include "term/player/store.h"
#include "term/words/catalogue.h"
#include "view/app_hud/app_hud.h"

Phrase label_option(const char *name);
Phrase label_value(const char *option, Span value);

// The text of "<group>.<name>", for that one of the names, which have spaces between them.
Phrase label_choice(const char *group, const char *names, unsigned index);

// A game's whole name, as in "Classic · 10×10 · Wrap".
Phrase label_name(const GameName *name);
Phrase label_run(const Profile *profile, const Run *run);
Phrase label_setup(const OuroSetup *setup);

// The score, the time or the winner.
Phrase label_result(const Run *run);

// In the local time zone, as 2026-01-31 or 2026-01-31 18:05.
Phrase label_date(uint64_t unix_ms, bool with_time);

// With the line and column, where it has any.
Phrase label_error(OuroError error, OuroPlace place);

// For an errno value.
Phrase label_file_error(const char *path, int failure);

// That records are not being saved and why, in full with the file's name.
Phrase label_store_problem(StoreResult result, bool in_full);

// How many lines of the records were lost, and where the original is.
Phrase label_damage(const StoreResult *result);

Phrase label_stars(int stars);

// For a maze or a level: it also names the character or size that was found in `text`.
Phrase label_board_error(OuroError error, OuroPlace place, Span text);

#endif
