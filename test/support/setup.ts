import { compileContent } from '../../scripts/compile-content.ts';

export default compileContent;
