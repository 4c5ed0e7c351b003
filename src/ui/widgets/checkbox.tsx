type Props = { label: string; title?: string; class?: string; isOn: boolean; onChange(isOn: boolean): void };

export function Checkbox(props: Props) {
  return (
    <label class={props.class ? `check ${props.class}` : 'check'} title={props.title}>
      <input type="checkbox" checked={props.isOn} onChange={() => props.onChange(!props.isOn)} />
      {props.label}
    </label>
  );
}
