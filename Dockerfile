FROM node:24-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
RUN mkdir /opt/gadgethub \
  && tar -xzf /tmp/gadgethub-*.tgz -C /opt/gadgethub --strip-components=1 \
  && node /opt/gadgethub/backend/setup/gadgethub.mjs install

FROM node:24-trixie-slim
# PostgreSQL is for a shop without DATABASE_URL. tini reaps and passes signals on.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-17 tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /data
COPY --from=build /opt/gadgethub /opt/gadgethub
RUN ln -s /opt/gadgethub/backend/setup/gadgethub.mjs /usr/local/bin/gadgethub
ENV HOST=0.0.0.0 PORT=8000 GADGETHUB_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=10m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "gadgethub"]
CMD ["start"]
