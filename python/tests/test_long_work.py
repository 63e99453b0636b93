import signal
import subprocess
import sys
import threading

import pytest

import farrier

ENDLESS = {"target_ess": 1e5, "max_iterations": 10**6}


class Enough(Exception):
    pass


def test_progress_rises_and_a_callback_can_stop_the_work(data):
    seen = []

    def watch(fraction, stage):
        seen.append(fraction)
        if len(seen) == 3:
            raise Enough

    with pytest.raises(Enough):
        farrier.fit_regression(data.x, data.y, progress=watch, threads=2, **ENDLESS)
    assert seen == sorted(seen)


def test_the_bar_is_drawn_only_when_wanted_and_is_wiped(data, capsys):
    farrier.fit_regression(data.x, data.y)
    assert capsys.readouterr().err == ""
    farrier.fit_regression(data.x, data.y, progress=True)
    *_, drawn, wiped, _ = capsys.readouterr().err.split("\r")
    assert "%" in drawn
    assert wiped == " " * len(drawn)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_fit_and_the_interpreter_carries_on(threads):
    script = f"""
import farrier, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
data = farrier.simulate_regression(n=100, p=50)
threading.Timer(0.2, print, ["fitting"], {{"flush": True}}).start()
try:
    farrier.fit_regression(data.x, data.y, threads={threads}, **{ENDLESS})
except KeyboardInterrupt:
    print(farrier.sparse_rates(100, 5).minimax > 0)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout.readline() == "fitting\n"
        child.send_signal(signal.SIGINT)
        assert child.stdout.read() == "True\n"


def test_other_threads_run_while_the_core_works(data):
    started, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: started.wait() and ran.set())
    other.start()

    def watch(fraction, stage):
        if ran.is_set():
            raise Enough
        started.set()

    # The interpreter itself now never hands over, so the other thread runs only if the core lets it.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with pytest.raises(Enough):
            farrier.fit_regression(data.x, data.y, progress=watch, **ENDLESS)
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_threads_do_not_change_the_result(data):
    one, two = (farrier.fit_regression(data.x, data.y, threads=threads) for threads in (1, 2))
    assert one.model == two.model
