package io.flashsale.projector.backoffice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.projector.backoffice.BackOfficeTokens.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackOfficeTokensTest {
    @Test
    void eachTokenHasItsRole() {
        BackOfficeTokens tokens = new BackOfficeTokens("first", "second");

        assertThat(tokens.roleOf("Bearer first")).contains(Role.ADMIN);
        assertThat(tokens.roleOf("bearer second")).contains(Role.ANALYST);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"first", "Bearer ", "Bearer firs", "Bearer first1", "Bearer FIRST", "Basic first"})
    void nothingElseGetsInWhenThereIsNoAnalyst(String authorization) {
        assertThat(new BackOfficeTokens("first", "").roleOf(authorization)).isEmpty();
    }

    @Test
    void theBackOfficeDoesNotStartWithoutAnAdminTokenOfItsOwn() {
        assertThatThrownBy(() -> new BackOfficeTokens(" ", ""))
                .hasMessageContaining("FLASHSALE_ADMIN_TOKEN is not set");
        assertThatThrownBy(() -> new BackOfficeTokens("same", "same")).hasMessageContaining("must differ");
    }
}
