// What a solution may use without an import.
/// <reference types="node" />
/// <reference types="lodash" />

// Code that is also meant for a browser asks whether these exist.
declare var window: any;
declare var document: any;
declare var self: any;
declare var navigator: any;
