# Untested: this image has never been built. See docs/deployment.md.
FROM python:3.14-slim AS build
COPY . /source
RUN python -m venv /opt/tensteps \
    && /opt/tensteps/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.14-slim
COPY --from=build /opt/tensteps /opt/tensteps
RUN useradd --system tensteps && install -d -o tensteps /data
USER tensteps
ENV PATH=/opt/tensteps/bin:$PATH TENSTEPS_HOST=0.0.0.0 TENSTEPS_DB=/data/site.db
# Not every runtime leaves a sign of itself, and invitations must not point at the container.
ENV container=oci
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tensteps"]
CMD ["serve"]
