ARG BUILD_IMAGE=rust:1.95-slim-trixie
ARG RUNTIME_IMAGE=debian:trixie-slim

FROM $BUILD_IMAGE AS build
WORKDIR /build

# The dependencies get a layer of their own, rebuilt only when these two files change.
# Benchmarks and tests are not copied, so their declarations are taken out.
COPY Cargo.toml Cargo.lock ./
RUN awk '/^\[/ { skip = /^\[\[(bench|test|example)\]\]/ } !skip' Cargo.toml >trimmed.toml \
    && mv trimmed.toml Cargo.toml \
    && mkdir src \
    && touch src/lib.rs \
    && echo 'fn main() {}' >src/main.rs \
    && cargo build --release --locked \
    && rm -r src

COPY build.rs ./
COPY .sqlx .sqlx
COPY config config
COPY migrations migrations
COPY src src
# Copied files keep their old dates, which Cargo would take for "not changed".
RUN touch build.rs src/lib.rs src/main.rs \
    && cargo build --release --locked \
    && strip target/release/handfoot

FROM $RUNTIME_IMAGE
# The bot runs Postgres itself, so Debian makes no cluster. Fonts, time zones and root certificates are in the program.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-common \
    && echo 'create_main_cluster = false' >>/etc/postgresql-common/createcluster.conf \
    && apt-get install --yes --no-install-recommends postgresql \
    && rm -r /var/lib/apt/lists/* \
    && groupadd --gid 65532 handfoot \
    && useradd --uid 65532 --gid 65532 --home-dir /data handfoot \
    && install -d -o handfoot -g handfoot -m 700 /data
COPY --from=build /build/target/release/handfoot /usr/local/bin/handfoot
USER 65532:65532
WORKDIR /data
ENV HANDFOOT_DATA_DIR=/data HANDFOOT_HTTP=0.0.0.0:8080 HANDFOOT_RULES_DIR=/rules
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/usr/local/bin/handfoot", "health"]
ENTRYPOINT ["/usr/local/bin/handfoot"]
