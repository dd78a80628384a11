# Ouro's server, and nothing else but the C library. docs/teach/hosting.md says how to run it.
#
#     docker build --file Containerfile --tag ouro .
#
# `make package` builds the last stage alone, from the files that it has made already.
FROM debian:12 AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates make
COPY . /ouro
RUN cd /ouro && make download && tools/package/root.sh

FROM scratch AS root
COPY --from=build /ouro/build/package/root /

FROM scratch
COPY --from=root /files /
COPY --from=root --chown=65532:65532 /data /data/ouro
USER 65532:65532
ENV PATH=/opt/ouro/bin XDG_DATA_HOME=/data
VOLUME /data/ouro
WORKDIR /data/ouro
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s CMD ["ouro", "health"]
ENTRYPOINT ["ouro"]
CMD ["serve", "--host", "0.0.0.0"]
