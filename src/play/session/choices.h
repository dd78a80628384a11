// The one choice that is an action. app.h has the rest.
#ifndef PLAY_SESSION_CHOICES_H
#define PLAY_SESSION_CHOICES_H

#include "play/session/state.h"

// Chooses Classic, with another mix of twists than it has.
void choices_surprise(App *app);

#endif
