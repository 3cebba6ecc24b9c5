"""The files in serving/."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from google.protobuf import text_format
from tensorflow_serving.config.model_server_config_pb2 import ModelServerConfig

from dst_keras.runtime.protocol import MODEL_NAME
from tests.helpers import ROOT

CLIENTS = ROOT / "serving/clients"
DOCKERFILE = (ROOT / "serving/Dockerfile").read_text()
FLAGS = dict(re.findall(r'"--(\w+)=([^"]*)"', DOCKERFILE))


def output_of(*line):
    done = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def assert_thai_in_the_north(line):
    goals = json.loads(line)
    assert goals["food"]["thai"] > 0.5 and goals["area"]["north"] > 0.5


def test_the_plain_python_client(address):
    *_, changed, goals = output_of(sys.executable, CLIENTS / "plain_client.py", address)
    assert changed == "north changed: ['area']"
    assert_thai_in_the_north(goals)


@pytest.mark.skipif(
    not (shutil.which("node") and (CLIENTS / "node_modules").exists()),
    reason="needs Node.js, and `npm install` in serving/clients",
)
def test_the_node_client(address):
    changed, goals = output_of("node", CLIENTS / "client.mjs", address)
    assert changed == "changed: [ 'area' ]"
    assert_thai_in_the_north(goals)


def test_the_streaming_recogniser(address):
    assert output_of(sys.executable, CLIENTS / "streaming_recogniser.py", address) == [
        "stop talking: the caller has changed food",
        "{'food': 'thai', 'area': 'north'}",
    ]


def test_the_model_config_parses_as_tf_serving_reads_it():
    (model,) = text_format.Parse(
        (ROOT / "serving/models.config").read_text(), ModelServerConfig()
    ).model_config_list.config
    assert (model.name, model.model_version_policy.latest.num_versions) == (MODEL_NAME, 2)


def test_the_image_has_a_thread_for_each_call_that_its_batches_can_hold():
    batching = dict(re.findall(r"(\w+) { value: (\d+) }", (ROOT / "serving/batching.config").read_text()))
    assert int(FLAGS["grpc_max_threads"]) > int(batching["max_batch_size"]) * int(batching["num_batch_threads"])


def test_the_image_answers_health_checks_and_offers_no_profiler():
    assert (FLAGS["enable_grpc_healthcheck_service"], FLAGS["enable_profiler"]) == ("true", "false")


def test_a_pod_runs_where_the_image_can_and_outlives_its_connections():
    pod = yaml.safe_load((ROOT / "serving/kubernetes/deployment.yaml").read_text())["spec"]["template"]["spec"]
    assert f"FROM --platform=linux/{pod['nodeSelector']['kubernetes.io/arch']} " in DOCKERFILE
    age = int(FLAGS["grpc_channel_arguments"].removeprefix("grpc.max_connection_age_ms=")) / 1000
    _, wait = pod["containers"][0]["lifecycle"]["preStop"]["exec"]["command"]
    assert 1.1 * age < int(wait) < pod["terminationGracePeriodSeconds"]
