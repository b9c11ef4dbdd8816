# One image for web and worker processes: see docs/cluster.md.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --global --ignore-scripts /packed/learnware-dock-*.tgz \
    && npm cache clean --force \
    && install --directory --owner node /data
USER node
ENV DOCK_HOST=0.0.0.0 DOCK_DATA=/data
EXPOSE 3000
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["dock"]
CMD ["serve"]
