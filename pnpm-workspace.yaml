packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples/*

# Optional peers must stay optional, so that a missing declaration shows here and not on a user's machine.
autoInstallPeers: false

ignoredBuiltDependencies:
  - '@tensorflow/tfjs-node-gpu'
  - core-js
  - esbuild
  - onnxruntime-node

# Only the character maps of pdfjs-dist are used.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'
