# Any image with Python 3.11 or later and pip will do.
ARG BASE=python:3.11-slim
FROM $BASE AS build
ARG PIP_INDEX_URL=""
ARG PIP_CERT=""
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY api api
COPY config config
COPY crds crds
COPY elastic_controller elastic_controller
RUN python -m venv --without-pip /opt/elastic-controller
RUN python -m pip --python /opt/elastic-controller/bin/python install --no-cache-dir --constraint constraints.txt .

FROM $BASE
COPY --from=build /opt/elastic-controller /opt/elastic-controller
ENV PATH=/opt/elastic-controller/bin:$PATH
USER 65532:65532
ENTRYPOINT ["elastic-controller"]
CMD ["run"]
