"""Summarizes JSON Lines on Spark, by piping each partition through `sumo batch -`.

    spark-submit summarize.py hdfs:///articles hdfs:///summaries --words 80

Flags that are not listed here go to `sumo batch`.
"""

import argparse
import os
import shlex

from pyspark import SparkConf, SparkContext


def summarize(context, source, target, sumo, flags=(), partitions=None):
    # Spark already runs one task on each core.
    command = [*sumo, "batch", "-", "--jobs", "1", *flags]
    lines = context.textFile(source, minPartitions=partitions)
    # `pipe` starts its command with no environment, in which `sumo` would not find Node.
    environment = {"PATH": os.environ["PATH"]}
    # Without checkCode, a run that failed midway would pass for a short partition.
    lines.pipe(shlex.join(command), env=environment, checkCode=True).saveAsTextFile(target)


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("source", help="JSON Lines of { id, text }: a file, a folder or a pattern")
    parser.add_argument("target", help="a new folder for the summaries")
    parser.add_argument("--sumo", default="sumo", help="the command on the executors")
    parser.add_argument("--partitions", type=int, help="at least this many tasks")
    arguments, flags = parser.parse_known_args()
    with SparkContext(conf=SparkConf().setAppName("sumo")) as context:
        summarize(context, arguments.source, arguments.target, shlex.split(arguments.sumo), flags, arguments.partitions)


if __name__ == "__main__":
    main()
