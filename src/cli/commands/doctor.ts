import type { Command } from 'commander';
import { BASE_FLAG, define, here } from '../definition.js';
import { report, type OutputFlags } from '../output.js';
import { forgeAt } from '../remote.js';

export function addDoctorCommand(program: Command): void {
  const summary = 'check the installation, and print the cure for each fault; exits 1 on a fault';
  define(program, 'doctor', summary, 'GH_TOKEN=$(gh auth token) corrum doctor')
    .option(...BASE_FLAG)
    .action(async (flags: OutputFlags & { base?: string }) => {
      const { doctor } = await import('../../commands/doctor.js');
      const { doctorText } = await import('../../render/terminal/doctor.js');
      const diagnosis = await doctor(here(flags), () => forgeAt(here()));
      report(diagnosis, doctorText, flags);
      if (!diagnosis.healthy) process.exitCode = 1;
    });
}
