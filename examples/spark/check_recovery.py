"""Runs summarize.py on a local cluster of two executors, kills one midway, and compares with a single process.

    python check_recovery.py [--input articles.jsonl] [flags of sumo batch]

The cluster listens on 127.0.0.1 only. Exits with 1 unless a task was lost and the outputs are equal byte for byte.
"""

import argparse
import ipaddress
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
from pyspark import SparkConf, SparkContext
from summarize import summarize

ROOT = Path(__file__).resolve().parents[2]
SUMO = ["node", str(ROOT / "apps/cli/dist/main.js")]
LOOPBACK = "127.0.0.1"
PARTITIONS = 8
DOCUMENTS = 400


def write_articles(path):
    """The example article with its paragraphs shuffled, so that the summaries differ."""
    paragraphs = (ROOT / "examples/article.txt").read_text(encoding="utf-8").strip().split("\n\n")
    shuffler = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for number in range(DOCUMENTS):
            text = "\n\n".join(shuffler.sample(paragraphs, len(paragraphs)))
            print(json.dumps({"id": f"article-{number}", "text": text}), file=file)


def start_cluster(scratch):
    os.environ.update(SPARK_LOCAL_IP=LOOPBACK, SPARK_LOCAL_HOSTNAME=LOOPBACK, PYSPARK_PYTHON=sys.executable)
    settings = {
        # A master and two workers, each with one executor of one core in a process of its own.
        "spark.master": "local-cluster[2,1,1024]",
        "spark.app.name": "sumo recovery check",
        "spark.driver.host": LOOPBACK,
        "spark.driver.bindAddress": LOOPBACK,
        "spark.local.dir": str(scratch),
        "spark.log.level": "ERROR",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
    }
    return SparkContext(conf=SparkConf().setAll(settings.items()))


def descendants(parent, word=""):
    """Only processes that this script started, directly or not, are ever looked at or killed."""
    found = []
    for process in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if word in " ".join(process.cmdline()):
                found.append(process)
    return found


def check_loopback_only():
    for process in descendants(psutil.Process()):
        with suppress(psutil.NoSuchProcess):
            for connection in process.net_connections():
                if connection.status != psutil.CONN_LISTEN:
                    continue
                address = ipaddress.ip_address(connection.laddr.ip)
                if not (getattr(address, "ipv4_mapped", None) or address).is_loopback:
                    sys.exit(f"FAILED: process {process.pid} listens on {address}")


def kill_an_executor(context, job):
    """Waits until some tasks are done and an executor is running sumo, then kills that executor outright."""
    while not job.done():
        stage = context.statusTracker().getStageInfo(0)
        executors = descendants(psutil.Process(), "CoarseGrainedExecutorBackend")
        busy = [executor for executor in executors if descendants(executor, SUMO[1])]
        if stage and stage.numCompletedTasks >= 2 and len(executors) == 2 and busy:
            # Its children go too, as they would with the machine.
            for process in [busy[0], *descendants(busy[0])]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            print(f"Killed one of 2 executors after {stage.numCompletedTasks} of {stage.numTasks} tasks.")
            return
        time.sleep(0.05)


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--input", type=Path, help="JSON Lines of { id, text }, not compressed")
    arguments, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        source = (arguments.input or scratch / "articles.jsonl").resolve()
        if not arguments.input:
            write_articles(source)
        with source.open("rb") as file:
            expected = subprocess.check_output([*SUMO, "batch", "-", "--jobs", "1", *flags], stdin=file)

        target = scratch / "summaries"
        with ThreadPoolExecutor() as threads, start_cluster(scratch) as context:
            check_loopback_only()
            job = threads.submit(summarize, context, f"file://{source}", f"file://{target}", SUMO, flags, PARTITIONS)
            kill_an_executor(context, job)
            check_loopback_only()
            job.result()
            lost = context.statusTracker().getStageInfo(0).numFailedTasks
        actual = b"".join(part.read_bytes() for part in sorted(target.glob("part-*")))

    if lost == 0:
        sys.exit("FAILED: no task was lost, so nothing was shown; run it again, or on a larger input")
    if actual != expected:
        sys.exit("FAILED: Spark's output differs from the single process's")
    print(f"Tasks lost and run again: {lost}. All {len(expected.splitlines())} lines equal the single process's.")


if __name__ == "__main__":
    main()
