// The attributes are the source of truth. Each property only reads or writes its attribute.

import { writeValue } from '../../src/figure/attributes/write.js';
import { NAMES } from '../../src/figure/settings/names.js';
import { readAttributes } from '../../src/figure/settings/read.js';
import { attributesOf, setAttributes } from './attributes.js';
import { RenderingElement } from './rendering.js';

// Every element already has a `lang`.
const PROPERTIES = NAMES.filter((name) => name !== 'lang');

class WithProperties extends RenderingElement {
  static observedAttributes = NAMES;

  constructor() {
    super();
    // A property set before the element was defined hides the accessor of that name.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}

for (const name of PROPERTIES)
  Object.defineProperty(WithProperties.prototype, name, {
    configurable: true,
    get() {
      return Reflect.get(readAttributes(attributesOf(this)).settings, name);
    },
    set(value) {
      setAttributes(this, { [name]: writeValue(value) });
    },
  });

export const FigureProperties =
  /** @type {new () => RenderingElement & import('./accessors.js').Accessors} */ (
    /** @type {unknown} */ (WithProperties)
  );
