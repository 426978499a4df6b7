export interface Tab {
  label: string;
  address: string;
  isOpen: boolean;
}

/** Links between the parts or the filters of a page. Each is a step that Back undoes. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="console-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.address} aria-current={tab.isOpen || undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
