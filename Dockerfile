FROM node:24-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
RUN npm install --prefix /opt/gadgethub --no-audit --no-fund /tmp/gadgethub-*.tgz

FROM node:24-trixie-slim
# Backups need its tools, and a shop without DATABASE_URL its server. tini reaps and passes signals on.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-17 tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /data
COPY --from=build /opt/gadgethub /opt/gadgethub
ENV PATH=/opt/gadgethub/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=8000 GADGETHUB_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=10m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "gadgethub"]
CMD ["start"]
