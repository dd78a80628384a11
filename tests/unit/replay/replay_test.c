// Replays: what goes in comes out, and anything else is refused.
#include "replay/bits.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

static OuroReplay recorded;
static OuroReplay decoded;
static uint8_t bytes[OURO_REPLAY_MAX_BYTES + 1];

static OuroError open_bytes(size_t length, OuroGame *game) {
    OuroError error = ouro_replay_decode(&decoded, bytes, length);
    return error ? error : ouro_replay_verify(&decoded, game);
}

static size_t sample(OuroGame *game) {
    uint64_t random = 7;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.width = setup.rules.height = 6;
    record_random_game(&random, &setup, 5000, &recorded, game);
    assert_int_equal(game->status, OURO_DEAD);
    return ouro_replay_encode(&recorded, bytes);
}

// Makes a change look deliberate.
static void fix_checksum(size_t length) {
    OuroBitWriter writer = {bytes, (uint32_t)(length - 4) * 8};
    ouro_bits_write(&writer, ouro_crc32(bytes, (uint32_t)length - 4), 32);
}

static void every_mode_comes_back_whole(void **state) {
    (void)state;
    uint64_t random = 5;
    for (int round = 0; round < 500; round++) {
        OuroSetup setup = random_setup(&random, (OuroModeId)(round % OURO_MODE_COUNT));
        OuroGame played;
        OuroGame replayed;
        record_random_game(&random, &setup, test_random(&random, 600), &recorded, &played);
        recorded.assisted = round % 2;
        assert_int_equal(open_bytes(ouro_replay_encode(&recorded, bytes), &replayed), OURO_OK);
        assert_same_game(&played, &replayed);
        assert_int_equal(decoded.assisted, round % 2);
    }
}

static void eight_seats_come_back_but_never_into_room_for_two(void **state) {
    (void)state;
    uint64_t random = 6;
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    setup.rules.snakes = OURO_SEAT_LIMIT;
    setup.rules.respawn = true;
    OuroGame played;
    OuroGame replayed = {0};
    record_random_game(&random, &setup, UINT32_MAX, &recorded, &played);
    assert_int_equal(open_bytes(ouro_replay_encode(&recorded, bytes), &replayed), OURO_OK);
    assert_true(replayed.elapsed_ms >= OURO_RESPAWN_MATCH_MS);
    assert_same_game(&played, &replayed);
}

static void the_bytes_are_as_documented(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&recorded, &setup);
    const OuroDirection inputs[] = {OURO_RIGHT, OURO_NO_INPUT, OURO_DOWN, OURO_LEFT};
    for (int step = 0; step < 4; step++) {
        ouro_replay_record(&recorded, &game, &inputs[step]);
    }
    const uint8_t expected[] = {'O', 'U', 'R', 'O', 1, 38, 0, 0, 0, 0, 1, 20, 20, 0, 1, 0, 0,
                                120, 0,   1,   0,   0, 0,  0, 0, 0, 0, 4, 0,  0,  8, 0, 0, 0xF6};
    assert_int_equal(ouro_replay_encode(&recorded, bytes), 38);
    assert_memory_equal(bytes, expected, sizeof expected);
    assert_int_equal(ouro_crc32((const uint8_t *)"123456789", 9), 0xCBF43926U);
}

static void every_truncation_is_named(void **state) {
    (void)state;
    OuroGame game;
    size_t length = sample(&game);
    assert_int_equal(open_bytes(0, &game), OURO_REPLAY_NOT_A_REPLAY);
    for (size_t kept = 1; kept < length; kept++) {
        assert_int_equal(open_bytes(kept, &game), OURO_REPLAY_TRUNCATED);
    }
    assert_int_equal(open_bytes(length + 1, &game), OURO_REPLAY_DAMAGED);
    assert_int_equal(open_bytes(sizeof bytes, &game), OURO_REPLAY_TOO_LARGE);
}

static void every_flipped_bit_is_noticed(void **state) {
    (void)state;
    OuroGame game;
    size_t length = sample(&game);
    for (size_t bit = 0; bit < length * 8; bit++) {
        bytes[bit / 8] ^= 1U << bit % 8;
        assert_int_not_equal(open_bytes(length, &game), OURO_OK);
        bytes[bit / 8] ^= 1U << bit % 8;
    }
}

static void a_change_with_a_true_checksum_is_still_judged(void **state) {
    (void)state;
    const struct {
        size_t offset;
        uint8_t value;
        OuroError error;
    } changes[] = {
        {4, 2, OURO_REPLAY_NEWER},         // version
        {8, 0x80, OURO_REPLAY_NEWER},      // flags
        {9, 200, OURO_REPLAY_NEWER},       // mode
        {10, 2, OURO_REPLAY_NEWER},        // revision
        {11, 200, OURO_BAD_SIZE},          // width
        {29, 1, OURO_REPLAY_PAST_THE_END}, // steps
        {29, 255, OURO_REPLAY_TOO_LONG},   // steps
        {27, 1, OURO_REPLAY_DAMAGED},      // steps, with inputs left over
        {32, 1, OURO_REPLAY_DAMAGED},      // input bits
    };
    for (size_t index = 0; index < sizeof changes / sizeof *changes; index++) {
        OuroGame game;
        size_t length = sample(&game);
        bytes[changes[index].offset] = changes[index].value;
        fix_checksum(length);
        assert_int_equal(open_bytes(length, &game), changes[index].error);
    }
}

static void a_game_that_outgrows_the_limit_goes_on_and_keeps_its_beginning(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&recorded, &setup);
    for (OuroDirection way = OURO_DOWN; game.steps < 700000; way = (way + 1) % OURO_DIRECTIONS) {
        assert_true(ouro_replay_record(&recorded, &game, &way) & OURO_EVENT_MOVED);
    }
    assert_true(recorded.overflowed);
    assert_int_equal(open_bytes(ouro_replay_encode(&recorded, bytes), &game), OURO_OK);
    // A turn on every step of the fastest pace, for over five hours.
    assert_true(game.steps * OURO_MIN_INTERVAL_MS > 5 * 3600 * 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_comes_back_whole),
        cmocka_unit_test(eight_seats_come_back_but_never_into_room_for_two),
        cmocka_unit_test(the_bytes_are_as_documented),
        cmocka_unit_test(every_truncation_is_named),
        cmocka_unit_test(every_flipped_bit_is_noticed),
        cmocka_unit_test(a_change_with_a_true_checksum_is_still_judged),
        cmocka_unit_test(a_game_that_outgrows_the_limit_goes_on_and_keeps_its_beginning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
