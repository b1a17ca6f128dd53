# Sourced by the checks that cross-compile, which share their build scripts and macros.

export CARGO_TARGET_DIR=target/platforms CARGO_INCREMENTAL=0

# Compiling takes longer than running, so only the inner loops are optimised.
QUICK_PROFILE=(--config=profile.dev{,.package.ferrocade-{solver,shmup}}.opt-level=0
  --config=profile.dev.package.ferrocade-{bulletml,canvas,synth}.opt-level=1)
