# This image has not been built by the project's tests, which have no container engine.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/model model
COPY --from=build /app/examples examples
COPY --from=build /app/dist dist
ENV NODE_ENV=production METIER_HOME=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7700
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["serve", "--host", "0.0.0.0", "--no-open"]
