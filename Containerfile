FROM rust:1.94-bookworm AS build
WORKDIR /source
COPY . .
RUN rustup target add wasm32-unknown-unknown \
    && cargo build --release --locked

FROM debian:bookworm-slim
# These check the certificate of a managed PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/mineshaft /usr/local/bin/
RUN install --directory --mode=0700 --owner=10001 --group=10001 /data
USER 10001:10001
ENV MINESHAFT_DATABASE=sqlite:/data/club.sqlite
VOLUME /data
EXPOSE 6463
ENTRYPOINT ["mineshaft", "serve", "--host", "0.0.0.0", "--no-open"]
