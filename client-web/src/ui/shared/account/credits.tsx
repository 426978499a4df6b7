export function Credits() {
  return (
    <p class="soft small">
      Made with open-source libraries:{" "}
      <a href="licences.txt" target="_blank" rel="noopener">
        their licences
      </a>
      .
    </p>
  );
}
