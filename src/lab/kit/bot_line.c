// The kit reads bot lines as the rest of Ouro does. An installed kit has that file in this one's
// place.
#include "../../text/bot_line.c" // NOLINT(bugprone-suspicious-include)
