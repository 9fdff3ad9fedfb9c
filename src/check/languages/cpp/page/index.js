// C++ in the page.
import { prepareAs } from '../../c/page/index.js';

export { download, syntax } from '../../c/page/index.js';

/** @type {import('../../../hosts/page/index.js').PageAdapter['starter']} */
export const starter = (functionName, { name, type }, comment, returns) =>
  `class Solution {\npublic:\n    ${returns === 'number' ? 'int' : 'bool'} ${functionName}(${type === 'list' ? 'vector<int>&' : 'int'} ${name}) {\n        // ${comment}\n        return ${returns === 'number' ? 0 : 'false'};\n    }\n};\n`;

export const prepare = prepareAs('c++');
