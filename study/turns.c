// Two locks on files, which end with their process however that ends. One who waits for the turn
// holds the gate, so that those who share cannot keep it waiting for ever.
#include "study/turns.h"

#include "base/files.h"
#include "base/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>

static int gate = -1, turn_lock = -1;
static bool is_alone;

static bool open_lock(const char *folder, const char *name, int *lock, Error *error) {
    Arena arena = {0};
    *lock = open(path_in(&arena, folder, name), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    int cause = errno;
    arena_free(&arena);
    return *lock >= 0 || FAIL(error, ERROR_MACHINE, "cannot write %s: %s", folder, strerror(cause));
}

bool turns_join(const char *folder, Error *error) {
    return open_lock(folder, "gate.lock", &gate, error) &&
           open_lock(folder, "turn.lock", &turn_lock, error);
}

bool turn_take(TurnKind turn, Error *error) {
    if (gate < 0 || (is_alone && turn == TURN_ALONE))
        return true;
    flock(turn_lock, LOCK_UN);
    is_alone = flock(gate, LOCK_EX) == 0 &&
               flock(turn_lock, turn == TURN_ALONE ? LOCK_EX : LOCK_SH) == 0 && turn == TURN_ALONE;
    flock(gate, LOCK_UN);
    return interrupt_check(error);
}
