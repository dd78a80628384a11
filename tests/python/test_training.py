"""Channels, reward weights, positions and opponents that are functions."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ouro
from ouro import Action, Channel, Sight

COIL = "....\n.>v.\n.@<.\n...*\n"
SEALED_FOOD = {
    "width": 7,
    "height": 7,
    "snakes": [[[3, 3], [2, 3], [1, 3]]],
    "food": [[0, 0]],
    "walls": [[0, 1], [1, 0]],
}
MELEE = {
    "mode": "melee",
    "width": 7,
    "height": 7,
    "snakes": [[[3, 3], [2, 3], [1, 3], [1, 3]], [[4, 2], [4, 1], [4, 0]], []],
    "health": [50, 100, 0],
    "food": [[0, 0]],
}


def first_safe(observation, action_masks):
    return action_masks.argmax(-1)


def test_channels_show_the_order_of_a_coiled_body():
    env = ouro.SnakeEnv(position=COIL, observation="channels", cell_size=1)
    planes, _ = env.reset()
    assert planes.shape == (len(Channel), 6, 6)
    assert planes[Channel.OWN_BODY, 2:4, 2:4].tolist() == [[64, 128], [255, 192]]
    assert np.argwhere(planes[Channel.OWN_HEAD]).tolist() == [[3, 2]]
    assert np.argwhere(planes[Channel.FOOD]).tolist() == [[4, 4]]
    assert np.array_equal(planes[Channel.WALLS], np.pad(np.zeros((4, 4)), 1, constant_values=255))
    check_env(env, skip_render_check=True)


def test_channels_show_health_and_who_would_win_a_meeting():
    env = ouro.SnakeMatchEnv(position=MELEE, observation="channels", cell_size=1)
    longer, shorter, _ = env.reset()[0].values()
    assert longer[Channel.OWN_HEAD].max() == shorter[Channel.OTHER_HEADS].max() == 128
    assert not longer[Channel.DANGER].any()
    assert np.argwhere(shorter[Channel.DANGER]).tolist() == [[4, 4]]


@pytest.mark.parametrize("size", [(4, 4), (11, 11), (20, 20), (64, 64), (45, 5), (37, 38)])
def test_by_default_the_nature_network_reaches_every_cell(size):
    _, *sides = ouro.SnakeEnv(size=size, observation="channels").observation_space.shape
    for cells, pixels in zip(size[::-1], sides, strict=True):
        outputs = (((pixels - 8) // 4 + 1) - 4) // 2 + 1 - 2
        assert outputs >= 1
        assert 36 + 8 * (outputs - 1) > cells * pixels // (cells + 2)


def test_each_weight_of_a_game_for_one():
    rewards = {"food": 10, "loss": -100, "step": 0.5}
    envs = ouro.SnakeVectorEnv(1, position=COIL, rewards=rewards)
    envs.reset()
    moves = Action.DOWN, Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.UP
    assert [envs.step([move])[1].item() for move in moves] == [0.5, 0.5, 10.5, -99.5, 0]
    env = ouro.SnakeEnv(position=">>>v\nv<<<\n>>>v\n*@<<\n", rewards={"win": 7})
    env.reset()
    _, reward, _, _, info = env.step(Action.LEFT)
    assert (reward, info["outcome"]) == (8, "win")


def test_each_weight_of_a_match():
    rewards = {"knockout": 20, "win": 300, "loss": -4000, "step": 1, "draw": 7}
    env = ouro.SnakeMatchEnv(position=MELEE, rewards=rewards)
    env.reset()
    _, rewards_given, _, _, infos = env.step(dict(zip(env.agents, [1, 2, 0], strict=True)))
    assert list(rewards_given.values()) == [321, -3999, 0]
    assert [(info["outcome"], info["winner"]) for info in infos.values()][:2] == [
        ("win", 0),
        ("loss", 0),
    ]
    env = ouro.SnakeMatchEnv(
        mode="blockade", position=">>@.&<<\n" + ".......\n" * 3, rewards=rewards
    )
    env.reset()
    assert list(env.step({"snake_0": 1, "snake_1": 3})[1].values()) == [8, 8]


def test_with_no_reward_for_food_a_lost_feast_has_a_negative_return():
    envs = ouro.SnakeVectorEnv(40, mode="feast", size=8, seat=1, rewards={"food": 0})
    envs.reset(seed=0)
    returns, winners = np.zeros(40), []
    while len(winners) < 60:
        _, rewards, terminated, truncated, info = envs.step(envs.action_masks().argmax(1))
        returns += rewards
        for row in terminated.nonzero()[0]:
            winners.append(info["winner"][row])
            assert (returns[row], info["outcome"][row]) == [(-1, "loss"), (1, "win")][winners[-1]]
        returns[terminated | truncated] = 0
    assert 0 in winners


def test_a_position_for_one_episode_or_for_all(tmp_path):
    (tmp_path / "coil.txt").write_bytes(b"\xef\xbb\xbf" + COIL.replace("\n", "\r\n").encode())
    env = ouro.SnakeEnv(size=4, render_mode="ansi")
    assert env.reset(options={"position": tmp_path / "coil.txt"})[1]["score"] == 1
    assert env.render() == COIL
    with pytest.raises(ValueError, match="began from a position"):
        env.replay()
    env.reset()
    assert env.render() != COIL and env.replay()

    envs = ouro.SnakeVectorEnv(9, position=COIL.replace("*", "."), render_mode="ansi", max_steps=1)
    envs.reset(seed=0)
    for _ in range(2):
        assert {frame.replace("*", ".") for frame in envs.render()} == {COIL.replace("*", ".")}
        assert len({frame.index("*") for frame in envs.render()}) > 1
        envs.step([Action.LEFT] * 9), envs.step([Action.LEFT] * 9)
    envs.reset(options={"position": [COIL] + [None] * 8})
    assert envs.render()[0] == COIL


def test_a_position_with_twists_gets_its_food():
    env = ouro.SnakeEnv(
        position="........\n" * 5 + ">>@.....\n", twists="portals", observation="board"
    )
    assert (env.reset(seed=0)[0] == Sight.FOOD).sum() == 2


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (COIL, "the position is 4x4, not 7x7"),
        (COIL.replace("@", "?"), "position, line 3, column 2: "),
        ("nowhere.txt", "No such file"),
        ('{"width": 7', "must be JSON"),
        ({"width": 7, "height": 7}, 'must have "snakes"'),
        (MELEE, "of melee on 7x7, not classic on 7x7"),
        (MELEE | {"mode": "classic"}, r"two things lie on \[\d,\d\]"),
        ({"width": 7, "height": 7, "snakes": []}, "too few snakes"),
        ({"width": 7, "height": 7, "snakes": [[[7, 0], [6, 0], [5, 0]]]}, r"at \[7,0\]"),
        ({"width": 7, "height": 7, "snakes": [[[3, 0], [1, 0], [0, 0]]]}, r"\[3,0\] and \[1,0\]"),
        ({"width": 7, "height": 7, "snakes": [], "food": [[1, 1], [1, 1]]}, r"lie on \[1,1\]"),
        (SEALED_FOOD, "food is walled off"),
        ({"width": 7, "height": 7, "snakes": [5]}, "is no position"),
    ],
)
def test_bad_positions_are_named_and_change_nothing(position, cause):
    env = ouro.SnakeEnv(size=7)
    env.reset(seed=0)
    before = env.save()
    with pytest.raises(ValueError, match=cause):
        env.reset(options={"position": position})
    assert env.save() == before


def test_a_function_plays_the_rivals_as_their_own_rows_would():
    options = {"mode": "melee", "snakes": 3, "observation": "board"}
    seen = []
    every = ouro.SnakeVectorEnv(3, opponent=None, **options)
    single = ouro.SnakeEnv(opponent=first_safe, seat=1, **options)
    vector = ouro.SnakeVectorEnv(
        1,
        opponent=lambda boards, action_masks: (
            seen.append(boards[0]) or action_masks.argmax(1),
            None,
        ),
        seat=1,
        **options,
    )
    boards, info = every.reset(seed=2)[0], single.reset(seed=2)[1]
    vector.reset(seed=2)
    while "ending" not in info:
        actions, before = every.action_masks().argmax(1), boards
        boards, rewards, *_ = every.step(actions)
        board, reward, _, _, info = single.step(actions[1])
        assert np.array_equal(board, boards[1]) and reward == rewards[1]
        assert np.array_equal(vector.step(actions[1:2])[0][0], board)
        assert np.array_equal(seen[-2:], before[::2])
    assert len(seen) >= 10


def test_an_opponents_bad_action_changes_nothing():
    env = ouro.SnakeEnv(mode="feast", opponent=lambda observation: 4)
    env.reset()
    before = env.save()
    with pytest.raises(ValueError, match="the opponent's action must be from 0 to 3, not 4"):
        env.step(0)
    assert env.save() == before


def test_each_seat_has_its_own_opponent_which_can_change():
    """The match environment asks each opponent apart, so it shows what the library must do."""
    options = {"mode": "melee", "snakes": 4, "observation": "board", "seat": 1, "opponent": "easy"}
    options["opponents"] = {"snake_0": "Hard", "snake_3": first_safe}
    match, single = ouro.SnakeMatchEnv(**options), ouro.SnakeEnv(**options)
    vector = ouro.SnakeVectorEnv(2, threads=2, **options)
    for env in match, single, vector:
        env.reset(seed=3)
    for step in range(24):
        if step in (8, 16):
            change = (
                {"snake_0": first_safe} if step == 8 else {"snake_0": "medium", "snake_3": "hard"}
            )
            match.opponents |= change
            single.opponents |= change
            vector.set_attr("opponents", vector.opponents | change)
        action = match._batch.native.opponent_move(0, 1, 1)
        board = match.step({"snake_1": action})[0]["snake_1"]
        assert np.array_equal(single.step(action)[0], board)
        assert np.array_equal(vector.step([action, 0])[0][0], board)
    assert match.opponents == single.opponents == {"snake_0": "medium", "snake_3": "hard"}
    with pytest.raises(TypeError):
        single.opponents["snake_0"] = "easy"
    with pytest.raises(ValueError, match="changes which seats are agents"):
        match.opponent = None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": {"snake_0": "easy"}}, "your own seat"),
        ({"opponents": {"snake_2": "easy"}}, "must be one of 'snake_0', 'snake_1'"),
        ({"opponents": {"snake_1": None}}, "no function must be one of 'easy'"),
        ({"opponents": {"snake_1": "easy"}, "opponent": None}, "leave out opponents"),
        ({"opponents": {"snake_1": "easy"}, "mode": "classic"}, "classic has no seat"),
    ],
)
def test_opponents_that_have_no_seat_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        ouro.SnakeVectorEnv(2, **{"mode": "melee"} | options)
