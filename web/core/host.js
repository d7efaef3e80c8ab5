// An Emscripten library: the core's one import, which the worker supplies as `host`.
addToLibrary({
  pincheck_host__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  pincheck_host: (request) => stringToNewUTF8(Module.host(UTF8ToString(request))),
});
