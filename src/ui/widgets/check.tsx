export function Check(props: {
  label: string;
  title?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}) {
  return (
    <label class="check" title={props.title}>
      <input type="checkbox" checked={props.isOn} onChange={() => props.onChange(!props.isOn)} />
      {props.label}
    </label>
  );
}
