# From the repository root, after `dst-keras export --model pretrained --out exports/dst`:
#   docker build -f serving/Dockerfile -t dst:1 .
FROM tensorflow/serving:2.20.0

COPY serving/*.config /config/
COPY exports/dst /models/dst

USER 65532:65532
EXPOSE 8500 8501
# The ops are too small to divide among threads.
ENTRYPOINT ["tensorflow_model_server", "--port=8500", "--rest_api_port=8501", "--tensorflow_intra_op_parallelism=1", \
            "--model_config_file=/config/models.config", \
            "--enable_batching", "--batching_parameters_file=/config/batching.config", \
            "--monitoring_config_file=/config/monitoring.config"]
