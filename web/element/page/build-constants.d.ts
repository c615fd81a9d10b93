// scripts/build-element.js defines these.

declare const ELEMENT_STYLES: string;
declare const ELEMENT_WORKER: string;
