FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY server server
COPY clients/web clients/web
COPY world world
COPY knowledge knowledge
COPY transcripts transcripts
RUN python -m venv --without-pip /opt/townsfolk \
    && pip --python /opt/townsfolk/bin/python install --no-cache-dir -c constraints.txt .
# The workers' network has no way out, and every container must have the same model.
RUN /opt/townsfolk/bin/townsfolk model /opt/townsfolk/model

FROM python:3.11-slim
COPY --from=build /opt/townsfolk /opt/townsfolk
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 townsfolk && install -d -m 700 -o townsfolk /data
USER 10001
# A game mounted here is played. Without one, it is the village of Moraf.
WORKDIR /game
ENV PATH=/opt/townsfolk/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TOWNSFOLK_DATA=/data \
    TOWNSFOLK_MODEL=/opt/townsfolk/model
EXPOSE 4000 4001 4010
CMD ["townsfolk", "serve", "--host", "0.0.0.0"]
