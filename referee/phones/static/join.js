// Trades the link's token for a seat.

const refusal = document.getElementById("refusal");

async function join(name) {
  const token = location.pathname.split("/").pop();
  try {
    const response = await fetch("/join", {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Referee": "1" },
      body: JSON.stringify({ token, name, language: document.documentElement.lang }),
    });
    if (response.ok) {
      location.replace("/");
      return;
    }
    refusal.textContent = await response.text();
  } catch {
    refusal.textContent = refusal.dataset.unreachable;
  }
  refusal.hidden = false;
  document.body.inert = false;
}

function joinOnce(name) {
  document.body.inert = true; // A second tap would take a second seat.
  join(name);
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  joinOnce(document.getElementById("name").value);
});
document.getElementById("watch").addEventListener("click", () => joinOnce(""));
