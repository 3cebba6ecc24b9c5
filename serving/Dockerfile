# From the repository root, after `dst-keras export --model pretrained --out exports/dst`:
#   docker build -f serving/Dockerfile -t dst:1 .
# The official image is built for amd64 only.
FROM --platform=linux/amd64 tensorflow/serving:2.20.0

COPY serving/*.config /config/
COPY exports/dst /models/dst

USER 65532:65532
EXPOSE 8500 8501
# docs/serving.md gives the reason for each flag.
ENTRYPOINT ["tensorflow_model_server", "--port=8500", "--rest_api_port=8501", \
            "--model_config_file=/config/models.config", \
            "--enable_batching", "--batching_parameters_file=/config/batching.config", \
            "--monitoring_config_file=/config/monitoring.config", \
            "--tensorflow_intra_op_parallelism=1", \
            "--grpc_max_threads=1024", \
            "--grpc_channel_arguments=grpc.max_connection_age_ms=30000", \
            "--enable_grpc_healthcheck_service=true", \
            "--enable_profiler=false"]
