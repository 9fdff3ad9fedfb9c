// CodeMirror styles a page with a <style> element, which `style-src 'self'` blocks. No policy
// blocks a constructed sheet, but CodeMirror uses one only inside a shadow root.
import { StyleModule } from 'style-mod';

export function adoptEditorStyles() {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(rules.join('\n'));
  };
}
