// What an unwinder and a personality routine tell each other.

enum reason { NO_REASON, FOREIGN_CAUGHT, PHASE2_ERROR, PHASE1_ERROR, END_OF_STACK = 5, HANDLER_FOUND, INSTALL_CONTEXT, CONTINUE_UNWIND };
enum action { SEARCH = 1, CLEAN_UP = 2, HANDLER_FRAME = 4, FORCED = 8, LAST_FRAME = 16 };
