// npm runs this to install Carpet from a git URL. Under pnpm, building is a step of its own.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) require('./workspace.cjs').build();
