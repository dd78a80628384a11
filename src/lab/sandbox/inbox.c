// A bot's module has room for one view. The page fills it in, and calls view_ask_bot().
#include "lab/kit/bot_view.h"

BotView *view_inbox(void);

BotView *view_inbox(void) {
    static BotView view;
    return &view;
}
