const AsyncFunction = (async () => {}).constructor;

// Nothing catches a rejection: it ends the process with an error, which fails the step.
new AsyncFunction('require', process.env.INPUT_SCRIPT)(require);
