import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../model/pictures.ts";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** "icon" hides the label from the eye, and "folding" does so on a narrow screen. */
  kind?: string;
  pressed?: boolean;
  disabled?: boolean;
  hint?: string;
  onClick: () => void;
}

export function Button({ label, icon, kind = "", pressed, disabled, hint, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      title={hint ?? label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string, icon?: IconName])[];
  onChange: (value: Value) => void;
}

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([own, text, icon]) => (
        <Button
          key={text}
          label={text}
          icon={icon}
          kind={icon && "folding"}
          pressed={own === value}
          onClick={() => onChange(own)}
        />
      ))}
    </div>
  );
}

export function ErrorText({ id, message }: { id?: string; message?: string }) {
  return message ? (
    <p class="error" id={id} role="alert">
      {message}
    </p>
  ) : null;
}

/** What ties a control to its label and its error. */
export interface Ties {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby"?: string;
}

interface FieldProps {
  label: string;
  help?: string;
  error?: string;
  children: (ties: Ties) => ComponentChildren;
}

export function Field({ label, help, error, children }: FieldProps) {
  const id = useId();
  const errorId = error && `${id}-error`;
  return (
    <div class="field" title={help}>
      <label for={id}>{label}</label>
      <div class="inputs">
        {children({ id, "aria-invalid": !!error, "aria-describedby": errorId })}
      </div>
      <ErrorText id={errorId} message={error} />
    </div>
  );
}

interface TextProps extends Partial<Ties> {
  value: string;
  placeholder?: string;
  list?: string;
  onText: (text: string) => void;
}

/** It keeps what is being typed, such as "0." or "a,", even if the value comes back tidied. */
export function Text({ value, onText, ...rest }: TextProps) {
  const [typed, setTyped] = useState<{ text: string; value?: string }>();
  if (typed) typed.value ??= value;
  return (
    <input
      {...rest}
      type="text"
      spellcheck={false}
      autocomplete="off"
      value={typed?.value === value ? typed.text : value}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped({ text });
        onText(text);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

interface SelectProps extends Partial<Ties> {
  value: string;
  options: readonly (string | readonly [value: string, label: string])[];
  "aria-label"?: string;
  onText: (text: string) => void;
}

export function Select({ options, onText, ...rest }: SelectProps) {
  return (
    <select {...rest} onChange={({ currentTarget }) => onText(currentTarget.value)}>
      {options.map((option) => {
        const [value, label] = typeof option === "string" ? [option, option] : option;
        return (
          <option key={value} value={value}>
            {label}
          </option>
        );
      })}
    </select>
  );
}

interface SliderProps extends Partial<Ties> {
  value: number;
  min: number;
  max: number;
  step?: number;
  "aria-label"?: string;
  onValue: (value: number) => void;
}

export function Slider({ onValue, ...rest }: SliderProps) {
  return (
    <input
      {...rest}
      type="range"
      onInput={({ currentTarget }) => onValue(currentTarget.valueAsNumber)}
    />
  );
}

export function PictureView({ picture: { width, height, pixels } }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [pixels, width, height]);
  return <canvas ref={canvas} class="picture" width={width} height={height} aria-hidden="true" />;
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button
          label="Close"
          icon="close"
          kind="icon quiet"
          onClick={() => dialog.current?.close()}
        />
      </header>
      {children}
    </dialog>
  );
}
