import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from uuid import uuid4

from tests.cluster.site import two_servers
from tests.server import eventually
from tests.storage.sites import rounds_in
from tests.visitor import ROUND, Visitor, read_until


def send(server, match, number, submission, points=2):
    scores = [{"points": points, "deduction": 0}] * 2 + [{"points": 3, "deduction": 3}] * 2
    body = json.dumps({"submission": submission, "number": number, "scores": scores})
    headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
    return server.request("POST", f"/api/v1/matches/{match}/rounds", body, headers)[0]


def shows(socket, total):
    return read_until(socket, f"+{total}")["parts"]["scoreboard"]


def play(server, match, number, points):
    server.record(match, number, (points, 0), (points, 0), (3, 3), (3, 3))


def test_resends_and_rivals_on_two_processes_count_once(cluster):
    servers, match = [cluster.one, cluster.two] * 6, cluster.one.new_match()
    with ThreadPoolExecutor(12) as pool:
        resends = list(pool.map(lambda server: send(server, match, 1, "same"), servers))
        rivals = list(pool.map(lambda n: send(servers[n], match, 2, f"r{n}", 5 + n), range(12)))
    assert (resends, sorted(rivals)) == ([200] * 12, [200] + [409] * 11)
    assert rounds_in(cluster.two, match) == 2


def test_a_killed_process_loses_no_round_and_pads_carry_on_with_the_other(cluster):
    matches, acknowledged = [cluster.one.new_match() for _ in range(4)], []

    def enter(match):
        for number in range(1, 21):
            submission = str(uuid4())
            try:
                status = send(cluster.one, match, number, submission)
            except (OSError, HTTPException):
                status = send(cluster.two, match, number, submission)
            assert status == 200  # a lost round would put the next out of order
            acknowledged.append(match)

    watched = cluster.one.new_match()
    with ThreadPoolExecutor(4) as pool:
        pads = [pool.submit(enter, match) for match in matches]
        eventually(lambda: len(acknowledged) >= 12)
        cluster.one.kill()
        assert len(acknowledged) < 80
        for pad in pads:
            pad.result()
    assert [rounds_in(cluster.two, match) for match in matches] == [20] * 4

    cluster.one.start()
    with Visitor(cluster.two).watch(f"/ws/matches/{watched}/") as socket:
        socket.recv(60)
        play(cluster.one, watched, 1, 17)
        assert shows(socket, 34)


def test_live_pages_follow_the_other_process_with_and_without_redis(cluster):
    match = cluster.one.new_match()
    tablet = Visitor(cluster.one).open_pad(match)
    with Visitor(cluster.two).watch(f"/ws/matches/{match}/") as socket:
        socket.recv(60)
        play(cluster.one, match, 1, 17)
        assert shows(socket, 34)
        cluster.stop_redis()
        play(cluster.one, match, 2, 18)
        assert shows(socket, 36)
        cluster.start_redis()
        play(cluster.one, match, 3, 19)
        assert shows(socket, 38)
    tablet.server = cluster.two
    assert tablet.record(match, 4)[0] == 200
    assert "Traceback" not in cluster.one.log + cluster.two.log


def test_one_process_makes_the_rolling_backups_and_the_other_takes_over(tmp_path, postgresql):
    with two_servers(tmp_path, postgresql, BACKUP_MINUTES=0.002) as cluster:
        one, two = cluster.one, cluster.two
        match = one.new_match()
        two.record(match, 1, *ROUND)
        eventually(lambda: "Backed up" in one.log + two.log)
        worker, waiter = (one, two) if "Backed up" in one.log else (two, one)
        before = worker.log.count("Backed up")
        waiter.record(match, 2, *ROUND)
        eventually(lambda: worker.log.count("Backed up") > before)
        assert "Backed up" not in waiter.log
        worker.kill()
        eventually(lambda: "Backed up" in waiter.log)
