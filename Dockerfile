FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DRIFTMEND_DATA_DIR=/data
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY dist dist
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Not through npm, so that SIGTERM reaches the App.
CMD ["node", "dist/app.js"]
