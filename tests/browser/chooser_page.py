"""The rule chooser, at /new or in a waiting room."""


class ChooserPage:
    def __init__(self, page):
        self.page = page
        self.phases = page.get_by_role("list", name="The phases").get_by_role("listitem")
        self.typed = page.get_by_label("Your phases")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def footer_link(self, name):
        return self.page.get_by_role("navigation").get_by_role("link", name=name)

    def fold(self, title):
        return self.page.locator("summary").filter(has=self.page.get_by_text(title, exact=True))

    def unfold(self, title):
        fold = self.fold(title)
        if not fold.evaluate("(summary) => summary.parentElement.open"):
            fold.click()

    def switch(self, name):
        self.unfold("House rules")
        return self.page.get_by_role("checkbox", name=name)

    def pick_list(self, name):
        self.unfold("Phases")
        self.page.get_by_role("combobox", name="List, easiest first").select_option(name)

    def write(self, text):
        self.unfold("Phases")
        self.button("Write my own").click()
        self.typed.fill(text)

    def stake(self, chips):
        self.unfold("Stake, clock and more")
        self.page.get_by_label("Stake", exact=True).fill(str(chips))

    def make(self, button="Make the table"):
        """The code of the new table."""
        self.button(button).click()
        self.page.wait_for_url("**/t/*")
        return self.page.url.rpartition("/")[2]
