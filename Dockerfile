FROM debian:12-slim AS build
WORKDIR /src

# The compilers, then the client's packages, then the source: each layer changes more often than
# the one before.
COPY scripts/install-packages scripts/apt-as-root scripts/
RUN scripts/install-packages build

# Behind a proxy with a CA of its own, build with --secret id=ca,src=FILE.
COPY package.json package-lock.json ./
RUN --mount=type=secret,id=ca \
    if [ -f /run/secrets/ca ]; then export NODE_EXTRA_CA_CERTS=/run/secrets/ca; fi \
    && npm ci --no-audit --no-fund --ignore-scripts

COPY . .
RUN touch node_modules/.package-lock.json \
    && make install DESTDIR=/staged \
    && strip /staged/usr/local/bin/loftd


FROM debian:12-slim AS realm

# sqlite3 is for the admin's queries, and ca-certificates for `loftd doctor`.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libcjson1 libsodium23 libutf8proc2 libuv1 libwebsockets17 libwebsockets-evlib-uv sqlite3 \
        zlib1g ca-certificates \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin loftkeeper \
    && install -d -o loftkeeper -g loftkeeper -m 700 /data

COPY --from=build /staged/usr/local/bin /usr/local/bin
COPY --from=build /staged/usr/local/share/loftkeeper /usr/local/share/loftkeeper

ENV LOFTD_DB=/data/loftkeeper.db LOFTD_LISTEN=0.0.0.0:8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["loftd", "admin", "health"]
ENTRYPOINT ["loftd"]
CMD ["serve"]


# The bots of docs/contributors/soak.md, in an image of their own: --target soak.
FROM build AS soak-build
RUN make build/soak

FROM realm AS soak
USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends libjansson4 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/*
COPY --from=soak-build /src/build/soak /usr/local/bin/loft-soak
USER 10001:10001
HEALTHCHECK NONE
ENTRYPOINT ["loft-soak"]
CMD ["--help"]


# The last stage is the one that is built by default.
FROM realm
