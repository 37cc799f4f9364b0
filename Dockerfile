FROM node:22-slim AS build
WORKDIR /source
COPY . .
# Bundles both commands with every dependency, as an install from git does.
RUN npm run prepare

FROM node:22-slim
WORKDIR /opt/thinking-loop
COPY --from=build /source/package.json ./
COPY --from=build /source/bin bin
COPY --from=build /source/bundle bundle
USER node
WORKDIR /home/node
EXPOSE 8787
ENTRYPOINT ["node", "/opt/thinking-loop/bin/tl.js"]
CMD ["serve", "--host", "0.0.0.0"]
