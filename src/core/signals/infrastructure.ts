import { surplus, withoutVersions, type Edit, type Hit, type Line } from './edit.js';
import { anyOf } from './paths.js';

const SETTINGS = {
  'It changes permissions in infrastructure code.': anyOf(
    /^\W*(resource|data)\W+\w{0,60}(_iam_|_role|_policy|_permission|_acl)/,
    /^\W*(statement|(not)?actions?|principals?|permissions_boundary|(managed_?)?policy_?arns?)["']?\s*[:={]/,
    /AWS::IAM::|roleAssignments|\biamRoleStatements\b|\bkind: (Cluster)?Role/,
    /^\W*(verbs|roleRef|subjects|serviceAccountName|securityContext|cap_add|security_opt|hostPath):/,
    /\b(privileged|allowPrivilegeEscalation|runAs(User|NonRoot)|hostPID)\b|docker\.sock|^USER\s/,
  ),
  'It changes what infrastructure code exposes.': anyOf(
    /^\W*resource\W+\w{0,60}(security_group|firewall|public_access|_listener)/,
    /\b0\.0\.0\.0\/0|::\/0|\b(cidr_blocks|source_ranges|publicly_?accessible|allUsers|public-read)\b/,
    /^\W*(ingress|egress|ports|hostNetwork|hostPort|nodePort|network_mode)["']?\s*[:={]/,
    /\b(associate_public_ip|map_public_ip|block_public_|authorization_type)|AWS::EC2::SecurityGroup/,
    /\bkind: (Ingress|NetworkPolicy)|\btype: (LoadBalancer|NodePort)|^\s*(EXPOSE|listen|allow|deny|auth_basic)\s+[^\s=]/,
  ),
  'It changes how stored data is protected.':
    /^\W*(deletion_?protection|prevent_destroy|force_destroy|skip_final_snapshot|(storage_?)?encrypted)\b/i,
};
const REMARK = /^\W*(description|sid)\b/i;

/** The lines that match, with all that is indented below them, and a list at their own depth. */
function sections(lines: readonly Line[], pattern: RegExp): Line[] {
  let depth: number | undefined;
  return lines.flatMap(({ line, text }) => {
    const indent = text.search(/[^\s-]|$/);
    if (depth === undefined || indent <= depth) depth = pattern.test(text) ? indent : undefined;
    if (depth === undefined || !/[\w*]/.test(text) || REMARK.test(text)) return [];
    return { line, text: withoutVersions(text).replace(/[\s,]+/g, ' ') };
  });
}

export function infrastructure({ lines }: Edit): Hit[] {
  return Object.entries(SETTINGS).flatMap(([reason, pattern]) => {
    const [before, after] = [sections(lines.before, pattern), sections(lines.after, pattern)];
    const [first] = [...surplus(after, before), ...surplus(before, after)];
    return first ? [{ line: first.line, reason }] : [];
  });
}
