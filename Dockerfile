FROM rust:1.95-slim-bookworm AS build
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

# Fonts, time zones, root certificates and the presets are all inside the binary.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /build/target/release/handfoot /usr/local/bin/handfoot
USER 65532:65532
ENV HANDFOOT_HTTP=0.0.0.0:8080 HANDFOOT_RULES_DIR=/rules
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/usr/local/bin/handfoot", "health"]
ENTRYPOINT ["/usr/local/bin/handfoot"]
