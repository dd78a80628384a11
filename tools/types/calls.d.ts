// The types of calls into WebAssembly. exports.js writes the modules' own, such as OuroExports.

/** The address of a C string. */
type TextAddress = number & { isText: true };

type Exports<Module> = Record<keyof Module, (...values: any[]) => unknown>;

/** Calls any function of a module by its name. */
type Caller<Module extends Exports<Module>, Result = never> = <Name extends keyof Module>(
  name: Name,
  ...values: Parameters<Module[Name]>
) => [Result] extends [never] ? ReturnType<Module[Name]> : Result;

/** Calls one that answers with text. */
type Reader<Module extends Exports<Module>, Result> = <Name extends keyof Module>(
  name: ReturnType<Module[Name]> extends TextAddress ? Name : never,
  ...values: Parameters<Module[Name]>
) => Result;
