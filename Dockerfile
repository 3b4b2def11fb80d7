FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
ENV NODE_ENV=production XDG_DATA_HOME=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/examples examples
RUN chmod +x bin/mastro.js && ln -s /app/bin/mastro.js /usr/local/bin/mastro && install -d -o node -g node /data
USER node
# A file that a command is told to write then lands on the volume, which this user owns.
WORKDIR /data
VOLUME /data
EXPOSE 4800
HEALTHCHECK --interval=10s --timeout=15s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4800/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["mastro", "serve", "--host", "0.0.0.0"]
