// Lets `npm install --global git+…` work. To get a clone's dependencies, npm runs `npm install` in it, but passes
// `--global` on. That installs nothing, and links the clone, which is about to be deleted, in the package's place.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isInGitClone = env._PACOTE_NO_PREPARE_ !== undefined;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

if (isInGitClone && isGlobal) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), env.npm_package_name);
  execSync('npm ci --global=false --location=project --ignore-scripts', { stdio: 'inherit' });
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
